files: "*.tsv"
buckets: 16384  # hashed n-gram slots; the weights take a byte a slot and label
wording_weight: 0.2  # the n-grams' weight against the embedding
landmarks: 6000  # a sample of the examples, as many as the size limit allows; fewer miss the odd ones
dimensions: 160  # of the embedding's 384; a landmark takes a byte a dimension
sharpness: 2.0  # higher looks only at the closest landmarks
ridge: 0.3  # higher follows the examples less closely
sloppy_share: 0.4  # of the examples, copied without punctuation and with a typo
joined_replies: 2500  # longer replies made of short ones
