about: The text of a macro from -D is located in the definition that the compiler makes of the flag.
args: -T cs_6_0 -E main -D OTHER -D 'RS="CBV(xx)"'
hlsl: |
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
