about: Even an array of one subobject is refused.
args: -T lib_6_3
hlsl: |
  LocalRootSignature hits[1] = {"CBV(b1)"};
expect:
  dxc: {id: dxc-subobject-array}
  clang: {id: err_unknown_typename}
