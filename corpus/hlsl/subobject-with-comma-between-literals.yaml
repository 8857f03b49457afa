about: A comma outside the literals makes two elements of a subobject's text.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scene = {"CBV(b1)", "SRV(t0)"};
expect:
  dxc: {id: dxc-subobject-element-count, message: "many.*2"}
  clang: {id: err_unknown_typename}
