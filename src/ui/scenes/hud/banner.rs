//! A strip across the top for what must not be missed: broken data or settings, and saves that fail.

use crate::settings::SettingsError;
use crate::ui::gfx::{LINE, Rect};
use crate::ui::state::view::say;
use crate::ui::widgets::card::PAD;
use crate::ui::widgets::painter::Painter;
use crate::xdata::Diagnostic;

/// The most lines that one part of a message takes.
const LINES: usize = 2;

/// Returns the part of the screen that it leaves free.
pub fn draw_banner(
    painter: &mut Painter,
    errors: &[Diagnostic],
    read_only: Option<&str>,
    is_playing: bool,
    failed_save: Option<&str>,
    settings: Option<&SettingsError>,
) -> Rect {
    let (view, color) = (painter.view, painter.view.color);
    let mut parts = Vec::new();
    match read_only {
        // A read-only game stays so, and during play the banner shrinks to a tag in the corner.
        Some(_) if is_playing => {
            let words = say!(view, "read-only.tag");
            let tag = Rect { w: painter.width(&words) + 2 * PAD, h: LINE + 4, ..painter.screen() };
            painter.bordered_box(tag, color.ink, color.bad);
            painter.left(tag.inset(PAD, 2), &words, color.accent);
        }
        Some(why) => parts.push((say!(view, "read-only.banner", why = why), color.accent)),
        None => {}
    }
    if let Some(cause) = failed_save {
        parts.extend([(say!(view, "banner.not-saved"), color.accent), (cause.into(), color.text)]);
    }
    if let Some(trouble) =
        settings.filter(|it| read_only.is_none() || matches!(it, SettingsError::Broken { .. }))
    {
        let head =
            if let SettingsError::Broken { .. } = trouble { "settings.broken" } else { "settings.not-saved" };
        parts.extend([(say!(view, head), color.accent), (trouble.to_string(), color.text)]);
    }
    if let Some(Diagnostic { location, message, help, .. }) = errors.first() {
        let file = location.path().file_name().unwrap_or(location.path().as_os_str()).to_string_lossy();
        let head = say!(view, "banner.broken", file = file, line = location.line(), n = errors.len());
        let source = view.art.font.fit(location.source_line().trim(), painter.screen().w - 2 * PAD);
        parts.extend([
            (head, color.accent),
            (format!("{message}; {help}"), color.text),
            (source, color.warn),
        ]);
    }
    let mut area = painter.screen().inset(PAD, 2);
    let wrapped = parts.iter().flat_map(|(text, tone)| {
        view.art.font.wrap(text, area.w).into_iter().take(LINES).map(|line| (line, *tone))
    });
    let lines: Vec<_> = wrapped.collect();
    let mut free = painter.screen();
    if !lines.is_empty() {
        let strip = free.cut_top(lines.len() as i32 * LINE + 6);
        painter.fill(strip, color.ink);
        painter.shade(strip, color.health, 120);
        painter.fill(free.cut_top(1), color.bad);
        for (line, tone) in lines {
            painter.left(area.cut_top(LINE), line, tone);
        }
    }
    free
}
