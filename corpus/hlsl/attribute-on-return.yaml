about: The attribute is refused on a statement of a function that is not compiled.
args: -T cs_6_0 -E main
hlsl: |
  int helper() { [RootSignature("CBV(b1)")] return 1; }
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-attribute-on-statement}
  clang: {id: err_decl_attribute_invalid_on_stmt}
