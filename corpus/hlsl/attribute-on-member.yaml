about: A struct's data member cannot have the attribute, though its method can.
args: -T cs_6_0 -E main
hlsl: |
  struct Light { [RootSignature("CBV(b1)")] float power; };
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-attribute-off-function}
  clang: {id: err_attribute_wrong_decl_type_str}
