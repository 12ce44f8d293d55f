def sum_only(x):
    """This is the sum. What should it be divided by?"""
    return x.sum()
