//! XSD 1.0 for XML files.

use std::collections::{BTreeMap, BTreeSet};

use quick_xml::escape::partial_escape;

use super::{name_of, named_shapes};
use crate::xdata::parse::root;
use crate::xdata::schema::{Record, Shape, Style};
use crate::xdata::{Files, Format, Schema};

const FIXED_TYPES: &str = r#"  <xs:simpleType name="share"><xs:restriction base="xs:token"><xs:pattern value="[0-9]+ ?%"/></xs:restriction></xs:simpleType>
  <xs:simpleType name="flag">
    <xs:union memberTypes="xs:boolean">
      <xs:simpleType><xs:restriction base="xs:token"><xs:pattern value="[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]"/></xs:restriction></xs:simpleType>
    </xs:union>
  </xs:simpleType>
  <xs:simpleType name="character"><xs:restriction base="xs:token"><xs:length value="1"/></xs:restriction></xs:simpleType>
  <xs:simpleType name="rgb"><xs:restriction base="xs:token"><xs:pattern value="[#]?[0-9a-fA-F]{6}"/></xs:restriction></xs:simpleType>
  <xs:complexType name="keyed">
    <xs:simpleContent>
      <xs:extension base="xs:string">
        <xs:attribute name="key" type="xs:string" use="required"/>
        <xs:attribute name="value" type="xs:string"/>
      </xs:extension>
    </xs:simpleContent>
  </xs:complexType>
"#;

/// Any field may be an attribute or an element, and may be inherited, so none is required.
///
/// XSD has to name the root element. It may be a definition, `data`, the plural of a kind, or what one of `files` uses.
pub fn xsd(schema: &'static Schema, files: &Files) -> String {
    let mut writer = Writer::default();
    for kind in &schema.kinds {
        writer.complex(&format!("{}-definition", kind.name), &kind.record.doc, fields(&kind.record));
    }
    for shape in named_shapes(schema) {
        writer.named(shape);
    }
    let roots: String = roots(schema, files)
        .iter()
        .map(|(root, of_type)| format!("  <xs:element name=\"{root}\" type=\"{of_type}\"/>\n"))
        .collect();
    let definitions: String = schema
        .kinds
        .iter()
        .map(|kind| {
            declare("      ", "element", kind.name, &format!("{}-definition", kind.name), &kind.record.doc)
        })
        .collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
{roots}  <xs:complexType name="definitions">
    <xs:choice minOccurs="0" maxOccurs="unbounded">
{definitions}    </xs:choice>
  </xs:complexType>
{}{}{FIXED_TYPES}</xs:schema>
"#,
        writer.complex,
        writer.simple.into_values().collect::<String>(),
    )
}

/// The type of each element that may be the root, by its name.
fn roots(schema: &Schema, files: &Files) -> BTreeMap<String, String> {
    let mut roots = BTreeMap::from([("data".into(), "definitions".into())]);
    for kind in &schema.kinds {
        roots.insert(format!("{}s", kind.name), "definitions".into());
        roots.insert(kind.name.into(), format!("{}-definition", kind.name));
    }
    let in_use: BTreeSet<_> =
        files.iter().filter(|file| file.format == Format::Xml).filter_map(|file| root(&file.text)).collect();
    for &(name, is_definition) in &in_use {
        if !is_definition && name.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter)) {
            // An element has one type, so a name such as `tower` that is used in both ways must allow anything.
            let of_type = if in_use.contains(&(name, true)) { "xs:anyType" } else { "definitions" };
            roots.insert(name.into(), of_type.into());
        }
    }
    roots
}

/// A field's name, description and shape.
type Member<'a> = (&'a str, &'a str, &'a Shape);

fn fields(record: &Record) -> Vec<Member<'_>> {
    record.fields.iter().map(|field| (field.name.as_str(), field.doc.as_str(), field.shape)).collect()
}

fn annotation(doc: &str) -> String {
    format!("<xs:annotation><xs:documentation>{}</xs:documentation></xs:annotation>", partial_escape(doc))
}

fn declare(indent: &str, what: &str, name: &str, of_type: &str, doc: &str) -> String {
    format!("{indent}<xs:{what} name=\"{name}\" type=\"{of_type}\">{}</xs:{what}>\n", annotation(doc))
}

#[derive(Default)]
struct Writer {
    complex: String,
    /// By name.
    simple: BTreeMap<String, String>,
}

impl Writer {
    fn named(&mut self, shape: &Shape) {
        let name = format!("{}-value", name_of(shape).unwrap_or_default());
        match shape {
            Shape::Record(record) => self.complex(&name, &record.doc, fields(record)),
            Shape::Tagged { name: tagged, doc, variants } => self.tagged(&name, tagged, doc, variants),
            _ => drop(self.type_of(shape)),
        }
    }

    /// XSD 1.0 cannot choose a type by an attribute, so every variant's fields are allowed, at their widest.
    fn tagged(&mut self, type_name: &str, name: &str, doc: &str, variants: &[Record]) {
        let words = variants.iter().map(|variant| (variant.name.clone(), variant.doc.clone())).collect();
        let tag = Shape::Choice { name: format!("{name}-kind"), words };
        let mut widest: BTreeMap<&str, Shape> = BTreeMap::new();
        for field in variants.iter().flat_map(|variant| &variant.fields) {
            if let &Shape::Int { min, max } = field.shape
                && let Shape::Int { min: low, max: high } =
                    widest.entry(&field.name).or_insert(Shape::Int { min, max })
            {
                (*low, *high) = (min.min(*low), max.max(*high));
            }
        }
        let mut members: Vec<Member> = Vec::new();
        for (name, doc, shape) in variants.iter().flat_map(fields) {
            if !members.iter().any(|member| member.0 == name) {
                members.push((
                    name,
                    doc,
                    if members.is_empty() { &tag } else { widest.get(name).unwrap_or(shape) },
                ));
            }
        }
        self.complex(type_name, doc, members);
    }

    fn complex(&mut self, name: &str, doc: &str, members: Vec<Member>) {
        let (mut elements, mut attributes) = (String::new(), String::new());
        for (name, doc, shape) in members {
            let of_type = self.type_of(shape);
            elements += &declare("      ", "element", name, &of_type, doc);
            if shape.is_scalar() || matches!(shape, Shape::List(of) if of.is_scalar()) {
                attributes += &declare("    ", "attribute", name, &of_type, doc);
            }
        }
        self.complex += &format!("  <xs:complexType name=\"{name}\">\n    {}\n", annotation(doc));
        self.complex +=
            &format!("    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n{elements}    </xs:choice>\n");
        self.complex += &format!("{attributes}  </xs:complexType>\n");
    }

    fn simple(&mut self, name: String, body: &str) -> String {
        self.simple
            .insert(name.clone(), format!("  <xs:simpleType name=\"{name}\">{body}</xs:simpleType>\n"));
        name
    }

    fn type_of(&mut self, shape: &Shape) -> String {
        match shape {
            Shape::Int { min, max } => {
                let bounds = format!("<xs:minInclusive value=\"{min}\"/><xs:maxInclusive value=\"{max}\"/>");
                let name = format!("whole-from-{min}-to-{max}");
                let whole = self
                    .simple(name, &format!("<xs:restriction base=\"xs:integer\">{bounds}</xs:restriction>"));
                self.simple(
                    format!("{whole}-or-share"),
                    &format!("<xs:union memberTypes=\"{whole} share\"/>"),
                )
            }
            Shape::Choice { name, words } => {
                let word = |(word, doc): &(String, String)| {
                    format!("    <xs:enumeration value=\"{word}\">{}</xs:enumeration>\n", annotation(doc))
                };
                let words: String = words.iter().map(word).collect();
                self.simple(
                    format!("{name}-value"),
                    &format!("<xs:restriction base=\"xs:token\">\n{words}  </xs:restriction>"),
                )
            }
            Shape::List(of) if of.is_word() && !matches!(of, Shape::Str(Style::Plain) | Shape::Ref(_)) => {
                let item = self.type_of(of);
                self.simple(format!("{item}-list"), &format!("<xs:list itemType=\"{item}\"/>"))
            }
            Shape::List(of) => self.type_of(of),
            Shape::Bool => "flag".into(),
            Shape::Char => "character".into(),
            Shape::Str(Style::Rgb) => "rgb".into(),
            Shape::Custom(format) => {
                let pattern = format!("<xs:pattern value=\"{}\"/>", format.xsd_pattern);
                self.simple(
                    format.name.into(),
                    &format!("<xs:restriction base=\"xs:token\">{pattern}</xs:restriction>"),
                )
            }
            Shape::Str(_) | Shape::Ref(_) => "xs:string".into(),
            Shape::Map(_) => "keyed".into(),
            Shape::Record(Record { name, .. }) | Shape::Tagged { name, .. } => format!("{name}-value"),
        }
    }
}
