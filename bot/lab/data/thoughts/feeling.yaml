files: "feelings*.tsv"
buckets: 8192  # hashed n-gram slots; the weights take a byte a slot and label
wording_weight: 0.1  # the n-grams' weight against the embedding
landmarks: 840  # examples whose embeddings are stored; each takes a byte a dimension
dimensions: 128  # of the embedding's 384
sharpness: 3.0  # higher looks only at the closest landmarks
ridge: 0.3  # higher follows the examples less closely
