GlobalRootSignature scene = {"CBV(b0)"};
