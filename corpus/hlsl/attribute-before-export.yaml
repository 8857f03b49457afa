about: Only DXC accepts the attribute before export, and it has no effect there.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(b1)")] export void helper() {}
expect:
  dxc: dropped
  clang: {id: err_expected_unqualified_id}
ignored_warnings: without accompanying shader attribute
