about: A register of 2^64 + 1 does not wrap to 1.
source: CBV(b18446744073709551617)
expect:
  dxc: {id: dxc-unexpected-token, message: "'b18446744073709551617'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit signed integer"}
