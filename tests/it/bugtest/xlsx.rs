//! Small workbooks, made from their XML.

use super::reading::zipped;

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A tab's rows, from the first. A cell is its text, or a `<c>` element.
pub fn rows<'a>(rows: impl IntoIterator<Item = impl AsRef<[&'a str]>>) -> String {
    let cell = |cell: &&str| match *cell {
        "" => "<c/>".to_owned(),
        xml if xml.starts_with("<c") => xml.to_owned(),
        text => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let rows = (1..).zip(rows).map(|(y, row)| {
        let cells = String::from_iter(row.as_ref().iter().map(cell));
        format!(r#"<row r="{y}">{cells}</row>"#)
    });
    format!("<sheetData>{}</sheetData>", String::from_iter(rows))
}

pub fn merged(area: &str) -> String {
    format!(r#"<mergeCells><mergeCell ref="{area}"/></mergeCells>"#)
}

pub fn workbook(tab: &str) -> Vec<u8> {
    workbook_of(&[("Sheet1", tab)], &[])
}

/// Of named tabs, and as bare as any program writes it. Style 1 has the first of the number formats, and so on.
#[rustfmt::skip]
pub fn workbook_of(tabs: &[(&str, &str)], formats: &[&str]) -> Vec<u8> {
    let link = |id, kind, to: &str| format!(r#"<Relationship Id="r{id}" Type="{RELATIONS}/{kind}" Target="{to}"/>"#);
    let (mut parts, mut sheets, mut links) = (Vec::new(), String::new(), link(0, "styles", "styles.xml"));
    for (id, (name, xml)) in (1..).zip(tabs) {
        parts.push((format!("xl/worksheets/sheet{id}.xml"), format!("<worksheet>{xml}</worksheet>")));
        sheets += &format!(r#"<sheet name="{name}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/sheet{id}.xml"));
    }
    let (mut codes, mut styles) = (String::new(), r#"<xf numFmtId="0"/>"#.to_owned());
    for (id, code) in (164..).zip(formats) {
        codes += &format!(r#"<numFmt numFmtId="{id}" formatCode='{code}'/>"#);
        styles += &format!(r#"<xf numFmtId="{id}"/>"#);
    }
    let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml";
    parts.extend([
        ("[Content_Types].xml", format!(r#"<Types><Default Extension="xml" ContentType="{kind}"/></Types>"#)),
        ("_rels/.rels", format!("<Relationships>{}</Relationships>", link(1, "officeDocument", "xl/workbook.xml"))),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{sheets}</sheets></workbook>"#)),
        ("xl/styles.xml", format!("<styleSheet><numFmts>{codes}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>")),
    ].map(|(name, xml)| (name.to_owned(), xml)));
    zipped(&Vec::from_iter(parts.iter().map(|(name, xml)| (&**name, &**xml))))
}

/// The workbook, with one text in one of its parts replaced.
pub fn changed(workbook: &[u8], part: &str, old: &str, new: &str) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(workbook)).unwrap();
    let parts = Vec::from_iter((0..archive.len()).map(|at| {
        let file = archive.by_index(at).unwrap();
        let name = file.name().unwrap().to_string();
        let xml = std::io::read_to_string(file).unwrap();
        assert!(name != part || xml.contains(old), "{xml}");
        let xml = if name == part {
            xml.replace(old, new)
        } else {
            xml
        };
        (name, xml)
    }));
    zipped(&Vec::from_iter(
        parts.iter().map(|(name, xml)| (&**name, &**xml)),
    ))
}
