// expected-error @below {{attribute 'dlti.size' not supported by dialect}}
module attributes {dlti.size = 1} {}

// -----

// expected-error @below {{'dlti.map' is expected to be a #dlti.map attribute}}
module attributes {dlti.map = 1} {}

// -----

// expected-error @below {{repeated DLTI key: "a"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 1, "a" = 2>} {}

// -----

// expected-error @below {{empty string as DLTI key is not allowed}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"" = 1>} {}

// -----

// expected-error @below {{unknown data layout entry name}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.size" = 1>} {}

// -----

// expected-error @below {{expected to be either 'big' or 'little'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @below {{expected integer attribute in the data layout entry for 'index'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}

// -----

// expected-error @below {{expected a dense i64 elements attribute}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = 8>} {}

// -----

// expected-error @below {{expected 1 or 2 elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<3xi64>>} {}

// -----

// expected-error @below {{preferred alignment is expected to be greater than or equal}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[32, 16]> : vector<2xi64>>} {}

// -----

// expected-error @below {{unexpected data layout for a built-in type}}
module attributes {dlti.dl_spec = #dlti.dl_spec<none = 1>} {}

// -----

// expected-error @below {{no DLTI entries provided}}
module attributes {a.b = #dlti.target_device_spec<>} {}

// -----

// expected-error @below {{type as DLTI key is not allowed}}
module attributes {a.b = #dlti.target_device_spec<#dlti.dl_entry<i8, 1>>} {}

// -----

// expected-error @below {{is not a DLTI device spec}}
module attributes {a.b = #dlti.target_system_spec<"cpu" = 1>} {}

// -----

// expected-error @below {{unexpected layout attribute for struct '!llvm.struct<(i8)>'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i8)> = dense<64> : vector<2xi64>>} {}

// -----

// expected-error @below {{unexpected layout attribute for struct '!llvm.struct<"a", opaque>'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<"a", opaque> = dense<64> : vector<2xi64>>} {}
