about: A macro that suits the attribute still needs braces in a subobject.
args: -T lib_6_3
hlsl: |
  #define RS "CBV(b1)"
  GlobalRootSignature scene = RS;
expect:
  dxc: {id: dxc-subobject-without-braces}
  clang: {id: err_unknown_typename}
