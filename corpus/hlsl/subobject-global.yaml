about: Only DXC knows GlobalRootSignature.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scene = {"CBV(b1)"};
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_unknown_typename}
