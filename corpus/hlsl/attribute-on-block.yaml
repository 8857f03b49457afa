about: The attribute cannot give a signature to a block of the entry point.
args: -T cs_6_0 -E main
hlsl: |
  [numthreads(1, 1, 1)] void main() {
    [RootSignature("CBV(b1)")] {}
  }
expect:
  dxc: {id: dxc-attribute-on-statement}
  clang: {id: err_decl_attribute_invalid_on_stmt}
