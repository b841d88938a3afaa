//! What reading ODS and changing XLSX need from XML.

use std::{
    fmt::{self, Display},
    io::BufRead,
};

use anyhow::{Context, Result};
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

pub const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
/// Of one element that is held whole.
const MAX_DEPTH: usize = 64;
const MAX_ELEMENTS: usize = 2_000_000;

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

/// In XLSX an element holds text or other elements, and never both.
#[derive(Clone, PartialEq)]
pub struct Element {
    pub tag: BytesStart<'static>,
    pub children: Vec<Element>,
    /// Escaped.
    pub text: String,
}

impl Element {
    fn new(tag: BytesStart<'static>) -> Self {
        Self {
            tag,
            children: Vec::new(),
            text: String::new(),
        }
    }

    /// An empty element with this one's prefix.
    pub fn another(&self, name: &str) -> Self {
        let prefix = self.tag.name().0.strip_suffix(self.name());
        Self::new(BytesStart::new([prefix.unwrap_or_default(), name].concat()))
    }

    /// Without its prefix.
    pub fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        attribute(&self.tag, name)
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        number(&self.tag, name)
    }

    pub fn is(&self, flag: &str) -> bool {
        matches!(self.get(flag).as_deref(), Some("1" | "true"))
    }

    pub fn set(&mut self, name: &str, value: impl Display) -> &mut Self {
        self.unset(name)
            .tag
            .push_attribute((name, &*value.to_string()));
        self
    }

    pub fn unset(&mut self, name: &str) -> &mut Self {
        let others = self
            .tag
            .attributes()
            .flatten()
            .filter(|it| it.key.0 != name);
        self.tag = BytesStart::new(self.tag.name().0.to_owned()).with_attributes(others);
        self
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|it| it.name() == name)
    }

    pub fn child_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.children.iter_mut().find(|it| it.name() == name)
    }

    /// The child, which is added after all those named in `earlier` if it is not there.
    pub fn ensure(&mut self, name: &str, earlier: &[&str]) -> &mut Self {
        let at = self.children.iter().position(|it| it.name() == name);
        let at = at.unwrap_or_else(|| {
            let before = self
                .children
                .iter()
                .rposition(|it| earlier.contains(&it.name()));
            let at = before.map_or(0, |at| at + 1);
            self.children.insert(at, self.another(name));
            at
        });
        &mut self.children[at]
    }

    pub fn opening(&self) -> String {
        format!("<{}>", &*self.tag)
    }

    pub fn closing(&self) -> String {
        format!("</{}>", self.tag.name().0)
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (tag, name) = (&*self.tag, self.tag.name().0);
        match (&self.children[..], &*self.text) {
            ([], "") => write!(f, "<{tag}/>"),
            ([], text) => write!(f, "<{tag}>{text}</{name}>"),
            (children, _) => {
                write!(f, "<{tag}>")?;
                children.iter().try_for_each(|child| child.fmt(f))?;
                write!(f, "</{name}>")
            }
        }
    }
}

/// Reads a part one element at a time, so that a worksheet is never held whole.
pub struct Elements<R> {
    reader: Reader<R>,
    buffer: Vec<u8>,
}

impl<R: BufRead> Elements<R> {
    pub fn new(part: R) -> Self {
        let mut reader = Reader::from_reader(part);
        reader.config_mut().expand_empty_elements = true;
        Self {
            reader,
            buffer: Vec::new(),
        }
    }

    /// Goes into the next element, or gives `None` at the end of the one that it is in.
    pub fn enter(&mut self) -> Result<Option<Element>> {
        self.enter_after(&mut String::new())
    }

    /// Reads what is inside the element that was just entered.
    pub fn finish(&mut self, element: Element) -> Result<Element> {
        self.fill(element, MAX_DEPTH, &mut { MAX_ELEMENTS })
    }

    fn fill(&mut self, mut element: Element, depth: usize, room: &mut usize) -> Result<Element> {
        while let Some(child) = self.enter_after(&mut element.text)? {
            let left = room.checked_sub(1).filter(|_| depth > 0);
            *room = left.context("a part of the workbook is too large to change")?;
            element.children.push(self.fill(child, depth - 1, room)?);
        }
        Ok(element)
    }

    fn enter_after(&mut self, text: &mut String) -> Result<Option<Element>> {
        loop {
            self.buffer.clear();
            match self.reader.read_event_into(&mut self.buffer)? {
                Event::Start(tag) => return Ok(Some(Element::new(tag.into_owned()))),
                Event::End(_) | Event::Eof => return Ok(None),
                Event::Text(more) => *text += &more,
                Event::GeneralRef(name) => text.extend(["&", &name, ";"]),
                Event::CData(more) => text.extend(["<![CDATA[", &more, "]]>"]),
                _ => {}
            }
        }
    }
}
