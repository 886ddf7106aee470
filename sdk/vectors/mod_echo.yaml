Name: echo
Refresh: 2 Hz
Entry: echo.py
Parameters: { gain: 2.5 }
Subscribers: [plain, { Name: mixed, Read: every }]
Publishers:
  - Name: plain back
    Var: { b: bool, i8: i8, i16: i16, i32: i32, i64: i64, u8: u8, u16: u16, u32: u32, u64: u64, f32: f32, f64: f64 }
  - Name: mixed back
    Var: { text: string, pair: "i16[2]", reals: "f32[]", names: "string[2]", words: "string[]", flags: "bool[]" }
