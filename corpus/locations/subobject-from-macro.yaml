about: DXC points at the use of the macro that gives a subobject its first literal.
args: -T lib_6_3
hlsl: |
  #define RS "CBV(xx)"
  LocalRootSignature material =
    { RS ", SRV(t0)" };
expect:
  dxc: {message: "Unexpected token 'xx'"}
  clang: {message: "unknown type name"}
