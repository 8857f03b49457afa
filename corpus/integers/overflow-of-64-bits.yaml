about: An integer of 2^64 does not wrap to 0.
source: RootConstants(num32BitConstants=18446744073709551616, b0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'18446744073709551616'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit signed integer"}
