about: An array is refused after a sound subobject of the same declaration.
args: -T lib_6_3
hlsl: |
  #ifdef __hlsl_dx_compiler
  GlobalRootSignature scene = {"CBV(b1)"}, passes[2] = {"CBV(b2)", "CBV(b3)"};
  #endif
expect:
  dxc: {id: dxc-subobject-array}
  clang: dropped
