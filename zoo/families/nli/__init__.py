"""Does this premise entail this hypothesis?"""
