title: Refactory
