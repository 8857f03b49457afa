about: A register must fit 32 bits.
source: CBV(b4294967296)
expect:
  dxc: {id: dxc-unexpected-token, message: "'b4294967296'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit signed integer"}
