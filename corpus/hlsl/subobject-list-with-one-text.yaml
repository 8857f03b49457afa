about: The text of the last subobject in a list does not cover the first.
args: -T lib_6_3
hlsl: |
  #ifdef __hlsl_dx_compiler
  LocalRootSignature hit, miss = {"CBV(b1)"};
  #endif
expect:
  dxc: {id: dxc-subobject-uninitialized}
  clang: dropped
