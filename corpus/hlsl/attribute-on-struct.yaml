about: The attribute cannot stand before the definition of a struct.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")] struct Light { float power; };
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-attribute-not-allowed}
  clang: {id: err_attribute_wrong_decl_type_str}
