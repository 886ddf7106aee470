Name: source
Type: Mock
Refresh: 4 Hz
Publishers:
  - Name: plain
    Var: { b: bool, i8: i8, i16: i16, i32: i32, i64: i64, u8: u8, u16: u16, u32: u32, u64: u64, f32: f32, f64: f64 }
  - Name: mixed
    Var: { text: string, pair: "i16[2]", reals: "f32[]", names: "string[2]", words: "string[]", flags: "bool[]" }
