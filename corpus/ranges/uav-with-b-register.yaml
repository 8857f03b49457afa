about: A UAV range refuses a b register, and DXC says which letter it wants.
source: DescriptorTable(UAV(b0))
expect:
  dxc: {id: dxc-wrong-register-class, code: 4617, message: "'b0'.*UAV.*u#"}
  clang: {id: err_hlsl_invalid_token, message: UAV}
