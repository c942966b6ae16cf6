//! Excel's workbooks.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::archive;
use super::grid::{Grid, Worksheet, unreadable};
use crate::error::Result;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    // A program that cannot work formulas out stores 0 for each, and asks for a calculation on opening.
    let settings = archive::text_of(bytes, "xl/workbook.xml").unwrap_or_default();
    let awaits_calculation = ["1", "true"].iter().any(|on| settings.contains(&format!("fullCalcOnLoad=\"{on}\"")));
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let read = |sheet: calamine::Sheet| {
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(unreadable)?;
        grid(&mut workbook, &sheet.name, awaits_calculation)?.finish(
            &sheet.name,
            sheet.visible != SheetVisible::Visible,
            &merged,
        )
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
            Some(_) if is_placeholder => grid.put_never_computed(cell.pos)?,
            _ => grid.put_value(cell.pos, &value, format.map_or("", |format| &format.format_code))?,
        }
    }
    Ok(grid)
}
