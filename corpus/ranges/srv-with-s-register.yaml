about: In a range, unlike a root descriptor, DXC gives an s register the code for a wrong letter.
source: DescriptorTable(SRV(s0))
expect:
  dxc: {id: dxc-wrong-register-class, code: 4617, message: "'s0'.*SRV.*t#"}
  clang: {id: err_hlsl_invalid_token, message: SRV}
