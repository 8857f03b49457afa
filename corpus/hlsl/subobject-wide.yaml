about: A subobject's text cannot be a wide literal, as the names in Direct3D's own calls are.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scene = {L"CBV(b1)"};
expect:
  dxc: {id: dxc-wide-string}
  clang: {id: err_unknown_typename}
