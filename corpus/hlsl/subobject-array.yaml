about: Two subobjects cannot be declared as an array.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scenes[2] = {{"CBV(b1)"}, {"CBV(b2)"}};
expect:
  dxc: {id: dxc-subobject-array}
  clang: {id: err_unknown_typename}
