about: An integer must fit 32 bits, which clang's message wrongly calls signed.
source: RootConstants(num32BitConstants=4294967296, b0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'4294967296'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit signed integer"}
