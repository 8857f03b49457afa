about: DXC refuses an empty local subobject, though that would have its flag.
args: -T lib_6_3
hlsl: |
  LocalRootSignature hit = {""};
expect:
  dxc: {id: dxc-empty-subobject}
  clang: {id: err_unknown_typename}
