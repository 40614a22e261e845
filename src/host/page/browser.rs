//! All that is asked of the browser.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "../src/browser.js")]
extern "C" {
    /// The symbols are parted by line breaks. Each has three numbers: its colour, its ground and its flags.
    #[wasm_bindgen(js_name = paintRow)]
    pub fn paint_row(row: u16, symbols: &str, styles: &[u32]);
    /// It leaves the screen blank.
    #[wasm_bindgen(js_name = sizeScreen)]
    pub fn size_screen(columns: u16, rows: u16);
    /// The colours of what lies round the screen.
    #[wasm_bindgen(js_name = paintPage)]
    pub fn paint_page(text: u32, background: u32);
    pub fn warn(message: &str);
    pub fn copy(text: &str) -> bool;
    pub fn download(name: &str, bytes: &[u8]);
    pub fn stored(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys() -> Vec<String>;
    /// Gives `full` or `refused` if it fails.
    pub fn store(key: &str, value: &str) -> Option<String>;
    pub fn forget(key: &str);
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the page was opened.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
    /// Milliseconds since 1970.
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn date() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;
}
