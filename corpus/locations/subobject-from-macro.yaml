about: DXC points at the use of the macro that gives a subobject its first literal.
args: -T lib_6_3
hlsl: |
  #define RS "CBV(xx)"
  LocalRootSignature material =
    { RS ", SRV(t0)" };
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_unknown_typename}
