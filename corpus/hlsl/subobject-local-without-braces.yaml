about: DXC names the type of a local subobject whose joined literals have no braces.
args: -T lib_6_3
hlsl: |
  LocalRootSignature hit = "CBV(b1), " "SRV(t0)";
expect:
  dxc: {id: dxc-subobject-without-braces, message: LocalRootSignature}
  clang: {id: err_unknown_typename}
