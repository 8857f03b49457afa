about: An SRV range refuses a u register, and DXC says which letter it wants.
source: DescriptorTable(SRV(u0))
expect:
  dxc: {id: dxc-wrong-register-class, code: 4617, message: "'u0'.*SRV.*t#"}
  clang: {id: err_hlsl_invalid_token, message: SRV}
