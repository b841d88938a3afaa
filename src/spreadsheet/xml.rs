//! What reading ODS and patching XLSX both need from XML.

use quick_xml::{XmlVersion, events::BytesStart};

/// By its name without a prefix, which differs between the programs that write workbooks.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes().flatten();
    let found = attributes.find(|it| it.key.local_name().as_ref() == name)?;
    let value = found.normalized_value(XmlVersion::Implicit1_0);
    Some(value.ok()?.into_owned())
}

pub fn number(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}

pub fn without(tag: &BytesStart, name: &str) -> BytesStart<'static> {
    let others = tag.attributes().flatten().filter(|it| it.key.0 != name);
    BytesStart::new(tag.name().0.to_owned()).with_attributes(others)
}
