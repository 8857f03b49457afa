about: DXC checks the second subobject of a list that a conditional hides from clang.
args: -T lib_6_3
hlsl: |
  #ifdef __hlsl_dx_compiler
  GlobalRootSignature first = {"CBV(b1)"}, second = {"CBV(xx)"};
  #endif
expect:
  dxc: {id: dxc-unexpected-token, message: "'xx'"}
  clang: dropped
