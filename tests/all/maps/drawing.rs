//! What covers what, and how much is drawn.

use sporespire::ui::gfx::{Draw, Point};

use super::{BLUE, GREEN, RED, WHITE, color, load, rows, sheet, visitor};
use crate::support::player::Player;
use crate::support::{Sandbox, data_xml};

/// Plain squares, a tree two cells high, and a hero who is a white square.
fn on(map: &str) -> Player {
    let sprite = |id: &str, letter: &str, high| {
        format!(
            r#"<sprite id="{id}" outline="false">{}</sprite>"#,
            rows(&vec![letter.repeat(16); high].join(" "))
        )
    };
    // A rim whose left side is red, whose inner corners are blue, and which is green elsewhere.
    let rim = [vec!["β".repeat(32); 16], vec!["ρ".repeat(2) + &"γ".repeat(30); 32]].concat().join(" ");
    let sprites =
        [sprite("red", "ρ", 16), sprite("green", "γ", 16), sprite("blue", "β", 16), sprite("tall", "β", 32)];
    visitor(data_xml(&format!(
        r#"<palette id="main" append="color"><color char="ρ" rgb="ff0000"/><color char="γ" rgb="00ff00"/>
             <color char="β" rgb="0000ff"/><color char="ω" rgb="ffffff"/></palette>{}{}
           <sprite id="t-rim" outline="false">{}</sprite>
           <actor id="hero" sprite="hero-white" sprite-up="hero-white" sprite-side="hero-white"/>
           <tile id="t-red" sprite="red"/><tile id="t-green" sprite="green"/><tile id="t-blue" sprite="blue"/>
           <tile id="t-tree" solid="true" sprite="tall"/><tile id="t-reeds" grass="true" sprite="green"/>
           <tile id="t-lawn" sprite="green" rim="t-rim"/>
           <theme id="t-plain" wall="t-blue" floor="t-red" relief="false"/><game village="m"/>
           <map id="m" theme="t-plain">{map}<legend char="g" tile="t-green"/><legend char="b" tile="t-blue"/>
             <legend char="T" tile="t-tree"/><legend char="," tile="t-reeds"/><legend char="l" tile="t-lawn"/></map>"#,
        sprites.concat(),
        sprite("hero-white", "ω", 16),
        rows(&rim),
    )))
}

const MIDDLE: (i32, i32) = (8, 8);

#[test]
fn layers_are_drawn_in_order_with_the_hero_between_them() {
    let (low, high, roof) = (rows("ggg.."), rows(".b..."), rows("....b"));
    let mut player = on(&format!(
        r#"<layer>{low}</layer><layer>{high}</layer><layer over="true">{roof}</layer>{}"#,
        rows("..@..")
    ));
    assert_eq!([0, 1, 2, 3, 4].map(|x| color(&mut player, (x, 0), MIDDLE)), [GREEN, BLUE, WHITE, RED, BLUE]);
    player.script("goto 4 0");
    assert_eq!(color(&mut player, (4, 0), MIDDLE), BLUE, "the roof passes overhead");
}

#[test]
fn the_hero_shows_only_faintly_through_a_tree() {
    let mut player = on(&rows("@. .T"));
    assert_eq!(color(&mut player, (0, 0), MIDDLE), WHITE);
    player.script("move right");
    assert_eq!(color(&mut player, (1, 0), MIDDLE), [85, 85, 255]);
}

#[test]
fn feet_sink_into_tall_grass() {
    let mut player = on(&rows("@,"));
    assert_eq!(color(&mut player, (0, 0), (8, 13)), WHITE);
    player.script("move right");
    let [head, [red, green, _]] = [4, 13].map(|y| color(&mut player, (1, 0), (8, y)));
    assert!(head == WHITE && red < 20 && green > 200, "grass, in the hero's shadow");
}

#[test]
fn a_rim_edges_a_patch_and_turns_its_inner_corners() {
    let mut player = on(&format!("<layer>{}</layer>{}", rows("..ll .lll .lll"), rows("@... .... ....")));
    assert_eq!([0, 4].map(|x| color(&mut player, (1, 2), (x, 8))), [RED, GREEN]);
    assert_eq!([2, 12].map(|at| color(&mut player, (2, 1), (at, at))), [BLUE, GREEN]);
}

fn field(side: usize) -> Player {
    let mut cells = vec!["g,.T".repeat(side / 4); side];
    cells[20] = format!("{}@{}", ".".repeat(20), ".".repeat(side - 21));
    on(&rows(&cells.join(" ")))
}

#[test]
fn a_frame_is_a_few_copies_however_large_the_map_is() {
    let [small, large] = [48, 1024].map(|side| field(side).app.draws().to_vec());
    assert_eq!(small, large);
    assert!(small.iter().filter(|draw| matches!(draw, Draw::Image { .. } | Draw::Sprite(_))).count() < 30);
}

#[test]
fn the_view_trails_the_hero_in_small_steps_and_comes_to_rest_on_it() {
    let mut player = field(64);
    let hero = |player: &mut Player| {
        let is_hero = |draw: &Draw| match draw {
            Draw::Sprite(picture) if picture.sprite.as_str() == "hero-white" => Some(picture.foot),
            _ => None,
        };
        player.app.draws().iter().find_map(is_hero).unwrap()
    };
    let rest = hero(&mut player);
    player.keys("right");
    let ahead: Vec<Point> = (0..80).map(|_| hero(player.wait(10)) - rest).collect();
    assert!(ahead.iter().any(|lead| lead.x > 4), "{ahead:?}");
    assert!(ahead.windows(2).all(|pair| (pair[0].x - pair[1].x).abs() <= 2), "{ahead:?}");
    assert_eq!((ahead.last(), player.app.is_animating()), (Some(&Point::default()), false));
}

#[test]
fn a_sprite_can_be_frames_cut_from_a_png() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/art/sheet.png", sheet());
    sandbox.write(
        "mod/art/cut.xml",
        r#"<data><sprite id="hero"><sheet file="sheet.png" x="32" width="32" frames="3"/></sprite></data>"#,
    );
    let player = visitor(load(&sandbox).into_result().unwrap());
    let frames = player.app.art().frames(sporespire::xdata::Id::new("hero"));
    let colors: Vec<_> = frames.iter().take(3).map(|frame| frame.get(Point::new(9, 9))).collect();
    assert_eq!(colors, [0xffff_0000, 0xff00_ff00, 0xff00_00ff]);
}
