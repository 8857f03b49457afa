about: A local subobject cannot list its shaders after its text.
args: -T lib_6_3
hlsl: |
  LocalRootSignature hit = {"CBV(b1)", "hit", "miss"};
expect:
  dxc: {id: dxc-subobject-element-count, message: "many.*3"}
  clang: {id: err_unknown_typename}
