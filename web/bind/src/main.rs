//! `wasm-bindgen --target web`, from its library: Cargo.lock then keeps both halves at one version.
//! It also packs the module, with libdeflate, whose gzip files are 5% smaller than those of `gzip -9`.

use libdeflater::{CompressionLvl, Compressor};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the module, and the folder to write to".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("core").web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).generate(folder)?;
    let (bound, mut gzip) = (std::fs::read(format!("{folder}/core_bg.wasm"))?, Compressor::new(CompressionLvl::best()));
    let mut packed = vec![0; gzip.gzip_compress_bound(bound.len())];
    let length = gzip.gzip_compress(&bound, &mut packed)?;
    Ok(std::fs::write(format!("{folder}/core_bg.wasm.gz"), &packed[..length])?)
}
