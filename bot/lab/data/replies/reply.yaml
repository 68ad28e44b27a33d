files: "*.tsv"
buckets: 32768  # hashed n-gram slots; the weights take 2 bytes a slot and label
linear_c: 4.0  # higher follows the examples more closely
meaning_scale: 1.5  # the embedding's weight against the n-grams in the linear model
hidden: 96
network_alpha: 0.05
network_epochs: 60
network_share: 0.3  # the network's part of the blend, from 0 to 1
sloppy_copies: 1  # of each example, without punctuation and with a typo
joined_replies: 5000  # longer replies made of short ones
