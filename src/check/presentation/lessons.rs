//! Checks whether every lesson can be shown as it is written.

use crate::check::report::report;
use crate::content::{Control, Data, LessonData, Subject, did_you_mean, placeholders};
use crate::xdata::{Code, Diagnostic};

pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    let controls = || Control::ALL.iter().map(|control| control.name());
    for lesson in data.lessons.iter() {
        let place = data.place(lesson.id);
        let texts = [
            ("text", Some(&lesson.text)),
            ("mouse", lesson.mouse.as_ref()),
            ("controller", lesson.controller.as_ref()),
        ];
        for (field, text) in texts.into_iter().filter_map(|(field, text)| Some((field, text?))) {
            for name in placeholders(text.as_str()).filter(|&name| controls().all(|control| control != name))
            {
                let message = format!("`{{{name}}}` is not a control");
                report(
                    found,
                    Code::Placeholders,
                    place.field(field),
                    message,
                    did_you_mean(name, controls()),
                );
            }
        }
        if !lesson.items.is_empty() && lesson.about != Some(Subject::Item) {
            let message = "`items` counts only in a lesson about an item";
            report(
                found,
                Code::Conflict,
                place.field("items"),
                message,
                "set `about` to `item`, or delete it",
            );
        }
        let before = |lesson: &&LessonData| data.get(lesson.after?);
        let mut earlier =
            std::iter::successors(Some(lesson), before).skip(1).take(data.lessons.table().entries.len());
        if earlier.any(|other| other.id == lesson.id) {
            let message = format!("the lesson `{}` comes after itself, so it is never due", lesson.id);
            report(found, Code::Cycle, place.field("after"), message, "delete one `after` of the ring");
        }
    }
}
