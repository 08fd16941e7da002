//! What other Magic Tower engines, above all mota-js, call our fields, stats and traits.
//! Spelling alone misleads here: `atk` is as near to `matk` as to `patk`.

/// Our word, and the others for it in lower case with no hyphens. Where one has two meanings, the first wins.
const WORDS: &[(&str, &str)] = &[
    ("patk", "atk att attack 攻击 攻击力"),
    ("pdef", "def defence defense 防御 防御力"),
    ("matk", "magicattack 魔攻"),
    ("mdef", "magicdefence magicdefense 魔防"),
    ("shield", "护盾"),
    ("gold", "money coin coins 金币"),
    ("exp", "experience xp 经验"),
    ("max-hp", "hpmax 生命上限"),
    ("hp", "hpmax maxhp life health 生命 血量"),
    ("max-mp", "manamax mpmax 魔力上限"),
    ("mp", "mana manamax maxmp 魔力"),
    ("spd", "speed 速度"),
    ("level", "lv lvl 等级"),
    ("name", "title 名称 名字"),
    ("id", "floorid"),
    ("sprite", "image img icon bigimage"),
    ("about", "text description itemeffecttip"),
    ("keep", "cls"),
    ("effect", "itemeffect useitemeffect"),
    ("wear", "equip"),
    ("rows", "map"),
    ("trigger", "events firstarrive eacharrive afterbattle aftergetitem afteropendoor autoevent"),
    ("choice", "choices"),
    ("price", "cost"),
    ("trait", "special specials 特殊属性"),
    ("times", "n value"),
    ("amount", "value damage"),
    ("percent", "value percentage"),
    ("heals", "add"),
];

/// The number of a `special` in mota-js, its name there, our trait, and the fields that the trait needs.
const SPECIALS: &[(&str, &str, &str, &str)] = &[
    ("1", "先攻", "first-strike", ""),
    ("2", "魔攻", "pierce", ""),
    ("3", "坚固", "sturdy", ""),
    ("4", "2连击", "multi-strike", "times=\"2\""),
    ("5", "3连击", "multi-strike", "times=\"3\""),
    ("6", "连击", "multi-strike", "times=\"…\""),
    ("7", "破甲", "armor-break", "percent=\"…\""),
    ("8", "反击", "counter", "percent=\"…\""),
    ("9", "净化", "purify", "times=\"…\""),
    ("10", "模仿", "mimic", ""),
    ("11", "吸血", "vampire", "percent=\"…\""),
    ("12", "中毒", "poison", "amount=\"…\""),
    ("13", "衰弱", "weaken", "percent=\"…\""),
    ("14", "诅咒", "curse", ""),
    ("15", "领域", "zone", "amount=\"…\""),
    ("16", "夹击", "pincer", "percent=\"50\""),
    ("22", "固伤", "fixed-damage", "amount=\"…\""),
    ("25", "光环", "aura", "percent=\"…\""),
];

/// Our words that `word` may stand for, the likeliest first.
pub fn meanings(word: &str) -> Vec<&'static str> {
    let plain = word.to_lowercase().replace(['-', '_', ' '], "");
    let words = WORDS.iter().filter(move |(_, others)| others.split(' ').any(|other| other == plain));
    words.map(|&(ours, _)| ours).chain(trait_of_special(word).map(|(kind, _)| kind)).collect()
}

/// The trait for a mota-js `special`, given by number or name, and the fields that it needs.
pub fn trait_of_special(special: &str) -> Option<(&'static str, &'static str)> {
    let found = SPECIALS.iter().find(|&&(number, name, ..)| special == number || special == name);
    found.map(|&(_, _, kind, fields)| (kind, fields))
}
