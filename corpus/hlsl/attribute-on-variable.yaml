about: Only a function can have the attribute.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")] int count;
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-attribute-off-function}
  clang: {id: err_attribute_wrong_decl_type_str}
