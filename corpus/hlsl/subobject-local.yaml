about: Only DXC knows LocalRootSignature, and it sets the local flag.
args: -T lib_6_3
hlsl: |
  LocalRootSignature material = {"CBV(b1)"};
expect:
  dxc: {fields: {flags: [LOCAL_ROOT_SIGNATURE]}}
  clang: {id: err_unknown_typename}
