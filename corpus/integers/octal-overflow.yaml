about: An octal integer must fit 32 bits too.
source: RootConstants(num32BitConstants=040000000000, b0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'040000000000'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit signed integer"}
