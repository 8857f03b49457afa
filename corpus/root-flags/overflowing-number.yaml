about: A flag number beyond 32 bits does not wrap to zero.
source: RootFlags(4294967296)
expect:
  dxc: {id: dxc-expected-root-flag, message: "'4294967296'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit signed integer"}
