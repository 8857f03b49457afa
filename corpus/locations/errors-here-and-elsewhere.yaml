about: An error about the rest of a shader is left out from those about its signature.
args: -T ps_6_0 -E main
hlsl: |
  [RootSignature("CBV(xx)")]
  float4 main() : SV_Target { return 0; }
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
