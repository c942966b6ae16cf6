//! Excel's workbooks. calamine does not say which rows and columns are hidden, so that is read here.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use roxmltree::{Document, Node};

use super::archive;
use super::grid::{Grid, Worksheet, unreadable};
use super::xml::{all, attribute};
use crate::error::{Result, bad_input};
use crate::files::paytable::lines::NEVER_COMPUTED;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    // A program that cannot work formulas out stores 0 for each, and asks for a calculation on opening.
    let settings = archive::text_of(bytes, "workbook.xml").unwrap_or_default();
    let awaits_calculation = ["1", "true"].iter().any(|on| settings.contains(&format!("fullCalcOnLoad=\"{on}\"")));
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let read = |sheet: calamine::Sheet| {
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(unreadable)?;
        let mut grid = grid(&mut workbook, &sheet.name, awaits_calculation)?;
        let xml = xml_of(bytes, &settings, &sheet.name).ok_or_else(|| bad_input!("workbook-damaged"))?;
        hide(&mut grid, Document::parse(&xml).map_err(unreadable)?.root());
        grid.finish(&sheet.name, sheet.visible != SheetVisible::Visible, &merged)
    };
    sheets.into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).map(read).collect()
}

fn grid(workbook: &mut Workbook, sheet: &str, awaits_calculation: bool) -> Result<Grid> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let mut styles = HashMap::new();
    while let Some((row, column, style)) = reader.next_style_id().map_err(unreadable)? {
        styles.insert((row, column), style);
    }
    drop(reader);
    let (mut reader, mut grid) = (workbook.worksheet_cells_reader(sheet).map_err(unreadable)?, Grid::default());
    while let Some(cell) = reader.next_cell_with_formula().map_err(unreadable)? {
        let format = styles.get(&cell.pos).and_then(|&style| reader.styles().get(style)?.number_format.as_ref());
        let value = Data::from(cell.value);
        let is_placeholder =
            value == Data::Empty || awaits_calculation && ["", "0"].contains(&value.to_string().as_str());
        match cell.formula {
            Some(_) if is_placeholder => grid.put(cell.pos, NEVER_COMPUTED)?,
            _ => grid.put_value(cell.pos, &value, format.map_or("", |format| &format.format_code))?,
        }
    }
    Ok(grid)
}

/// The XML of the sheet with this name. `settings` is the XML of the workbook.
fn xml_of(bytes: &[u8], settings: &str, name: &str) -> Option<String> {
    let links = archive::text_of(bytes, "workbook.xml.rels")?;
    let (settings, links) = (Document::parse(settings).ok()?, Document::parse(&links).ok()?);
    let id = attribute(all(settings.root(), "sheet").find(|&sheet| attribute(sheet, "name") == Some(name))?, "id");
    let link = all(links.root(), "Relationship").find(|&link| attribute(link, "Id") == id)?;
    archive::text_of(bytes, attribute(link, "Target")?.trim_start_matches(['.', '/']))
}

fn hide(grid: &mut Grid, sheet: Node) {
    let number = |node: Node, name: &str| attribute(node, name).and_then(|number| number.parse::<f64>().ok());
    let is_hidden = |node: Node, size: &str| {
        matches!(attribute(node, "hidden"), Some("1" | "true")) || number(node, size) == Some(0.0)
    };
    // The file counts from 1.
    let place = |node: Node, name: &str| number(node, name).map(|place| (place - 1.0) as u32);
    for column in all(sheet, "col").filter(|&column| is_hidden(column, "width")) {
        if let (Some(first), Some(last)) = (place(column, "min"), place(column, "max")) {
            grid.hidden_columns.hide(first, last);
        }
    }
    // A row without a number follows the one before it.
    all(sheet, "row").fold(0_u32, |next, row| {
        let place = place(row, "r").unwrap_or(next);
        if is_hidden(row, "ht") {
            grid.hidden_rows.hide(place, place);
        }
        place.saturating_add(1)
    });
}
