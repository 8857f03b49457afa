about: DXC reports each bad subobject, and the first is compared.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scene = {"CBV(b0), CBV(b0)"};
  LocalRootSignature material = {"CBV(xx)"};
expect:
  dxc: {id: dxc-overlap}
  clang: {id: err_unknown_typename}
